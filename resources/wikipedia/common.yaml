# Model-written, from counts of the templates in real pages and from common usage.
#
# The names that work on every Wikipedia. A language's file has the same keys: its lists are added
# to these, and its mappings are merged with these.
#
# Names match whatever their case, spaces, underscores, joiners and Unicode form.
version: 1

tags:
  # Dropped with their content.
  hidden: [ref, references, gallery, imagemap, timeline, graph, score, hiero, mapframe, maplink,
    templatedata, templatestyles, categorytree, inputbox, indicator, includeonly, charinsert,
    section, phonos, chart, style, script, rt, rp]
  escaped: [nowiki]
  literal: [pre]
  code: [syntaxhighlight, source]
  formula: [math, chem, ce]
  verse: [poem]
  table: [table]
  superscript: [sup]
  block: [br, hr, p, div, center, blockquote, ul, ol, li, dl, dt, dd, h1, h2, h3, h4, h5, h6,
    tr, td, th, caption, tbody, thead, tfoot]
  inline: [a, abbr, b, bdi, bdo, big, cite, code, data, del, dfn, em, font, i, img, ins, kbd, mark,
    noinclude, onlyinclude, q, rb, ruby, s, samp, small, span, strike, strong, sub, time, tt, u,
    var, wbr]

namespaces:
  file: [File, Image]
  media: [Media]
  category: [Category]
  template: [Template, subst, safesubst]
  language: [simple]
  # Links with these prefixes stay in the sentence.
  other: [Wikipedia, WP, Help, Portal, Special, w, wikt, wiktionary, s, wikisource, q, wikiquote,
    b, wikibooks, n, wikinews, v, wikiversity, voy, wikivoyage, c, commons, d, wikidata, m, meta,
    mw, species, wikispecies, doi, hdl, rfc, wmf, iarchive, arxiv]

redirects: ["#redirect"]
disambiguation_titles: [disambiguation]

sections:
  closing: [References, External links, See also, Further reading, Footnotes, Notes, Citations]
  # Closing sections too, unless they hold prose.
  doubtful: [Sources, Bibliography, Gallery]

# The other names of the arguments that `show` uses.
arguments:
  text: [quote, quotetext, content]
  author: [sign, cite]
  label: [lt]

# Each group of templates has:
#   names   `*` stands for anything; <code> and <language> for each entry of `languages`.
#           A name that ends in a colon is a parser function.
#   show    Patterns. The first one whose fields all have values is used; with none, the template
#           is dropped. {1} and {text} are arguments, and {text|1} is the first of them that is
#           given. {last} is the last unnamed argument, {all} is all of them with `join` between,
#           {page} is the page's title, and <br> and <sup> work as in a page.
#   reader  A function in textnorm/wikipedia/readers.py, which gives {value}.
templates:
  first:
    show: ["{text|1}"]
    names: [nowrap, nobr, nobreak, nowraplinks, small, smaller, big, larger, large, huge, midsize,
      em, strong, bold, italic, noitalic, nobold, underline, u, strikethrough, smallcaps, sc,
      small caps, abbr, abbrlink, tooltip, math, mvar, var, code, mono, kbd, samp, sub, iast,
      unicode, polytonic, nastaliq, nq, naskh, nihongo2, ltr, rtl, bdi, script/*, sic, not a typo,
      as written, proper name, highlight, visible anchor, vanchor, linktext, pslink, nts, keypress,
      key press, flag, flagcountry, flagu, flag country, citation needed span, cn span, clarify span,
      "formatnum:", "lc:", "uc:", "lcfirst:", "ucfirst:", formatnum, format price, number to word,
      lang-*, date, angbr, angle bracket, ipalink, ipablink, ipaslink, pdflink, url, noflag,
      "#formatdate:", "#dateformat:", birth year and age, death year and age]
  second:
    show: ["{text|2}"]
    names: [lang, langx, rtl-lang, native name, native phrase, script, color, colour, wikt-lang,
      official website, official]
  last:
    show: ["{text|last}"]
    names: [ipa, transl, transliteration, resize, font, font color, fontcolor, colored link]
  joined:
    show: ["{all}"]
    join: ""
    names: [chem, chem2]
  spaced:
    show: ["{all}"]
    names: [sortname, hlist]
  language:
    show: ["<language>: {text|1}, {translit|2}", "<language>: {text|1}"]
    names: [lang-<code>]
  chinese:
    show: ["{c|s|t|p|1}"]
    names: [zh, lang-zh-*]
  japanese:
    show: ["{1} ({2})", "{3} ({2})", "{1|2|3}"]
    names: [nihongo, nihongo3]
  interlanguage-link:
    show: ["{label|1}"]
    names: [ill, illm, interlanguage link, interlanguage link multi, link-interwiki]
  section-link:
    show: ["{1} § {2}", "§ {2}", "{1}"]
    names: [section link, slink]
  quotation:
    show: ["\n\n{text|1}<br>{author|2|source}\n\n", "\n\n{text|1}\n\n"]
    names: [quote, quotation, blockquote, cquote, bquote, quote box, quote box2, quotebox,
      quote frame, pull quote, centered pull quote, poem quote, poemquote, epigraph]
  side-quotation:
    show: ["\n\n{2}<br>{3}\n\n", "\n\n{2}\n\n"]
    names: [rquote]
  gloss:
    show: ["‘{1}’"]
    names: [gloss, lit, literal translation]
  block:
    show: ["\n{text|last}\n"]
    names: [columns-list, div col, plainlist, plain list, flatlist, center, centre, block indent]
  lines:
    show: ["<br>{all}<br>"]
    join: <br>
    names: [unbulleted list, ubl, bulleted list, ordered list]
  measure:
    reader: measure
    names: [convert, cvt]
  quantity:
    show: ["{1}×10^{e} {u|ul}", "{1}×10^{e}", "{1} {u|ul}", "{1}"]
    names: [val]
  power-of-ten:
    show: ["×10^{1}"]
    names: [e, x10^]
  superscript:
    show: ["<sup>{1}"]
    names: [sup]
  fraction:
    show: ["{1} {2}/{3}", "{1}/{2}", "1/{1}"]
    names: [frac, sfrac, fraction]
  root:
    show: ["√{1}"]
    names: [radic, sqrt]
  date:
    reader: date
    names: [birth date, death date, birth date and age, death date and age, start date, end date,
      start date and age, film date, dts, birth-date, death-date, bda, dob]
  as-of:
    reader: date
    names: [as of]
  circa:
    names: [circa, c., ca]
  coordinates:
    reader: coordinates
    names: [coord, coor d, coor dm, coor dms]
  isbn:
    show: ["ISBN {1}"]
    names: [isbn]
  dollars:
    show: ["US${1}", "US$"]
    names: [US$, usd]
  rupees:
    show: ["₹{1}", "₹"]
    names: [inr, inrconvert, indian rupee]
  euros:
    show: ["€{1}", "€"]
    names: [€, eur, euro]
  pounds:
    show: ["£{1}", "£"]
    names: [£, gbp]
  page-name:
    show: ["{page}"]
    names: [pagename, basepagename, fullpagename, pagenamebase]
  line-break:
    show: [<br>]
    names: [break, br, "-", clear, pb, paragraph break]
  space: {show: [" "], names: [nbsp, space, spaces, thinsp, hsp, sp, wrap]}
  half-space: {show: ["\u200c"], names: [zwnj]}
  joiner: {show: ["\u200d"], names: [zwj]}
  en-dash: {show: ["–"], names: [ndash, en dash, "--"]}
  em-dash: {show: ["—"], names: [mdash, em dash, "---"]}
  spaced-dash: {show: [" – "], names: [snd, spnd, sndash, spaced ndash, spaced en dash, dash]}
  dot: {show: [" · "], names: ["·", dot, middot, "•", bull]}
  apostrophe: {show: ["&#39;"], names: ["'", "`"]}
  possessive: {show: ["&#39;s"], names: ["'s"]}
  pipe: {show: ["&#124;"], names: [pipe]}
  markup-pipe: {show: ["|"], names: ["!"]}
  equals: {show: ["&#61;"], names: ["="]}
  times: {show: ["×"], names: [times]}
  pi: {show: ["π"], names: [pi]}
  disambiguation:
    names: [disambiguation, disambig, disamb, dab, hndis, geodis, numberdis, letter disambiguation,
      place name disambiguation, human name disambiguation]
  # A template that is not listed goes too, unless it seems to wrap words inside a sentence.
  # These would seem to.
  dropped:
    names: [cite*, citation*, sfn*, harv*, efn*, refn, ref, ref label, note*, r, rp, cref*, cnote*,
      cn, fact, clarify, when, who, dubious, dead link, webarchive, anchor, main, see also, further,
      ipa-*, ipac-*, respell, audio*, pronunciation, listen, "*icon", in lang, flagdeco, portal,
      infobox*, "*stub", commons*, wiki*, doi, issn, oclc, asin, pad, age, post-nominals,
      un population]

# A unit's code in {{convert}}, and its other codes. `unit_names` has its name.
units:
  km: [kilometre, kilometres, kilometer, kilometers]
  m: [metre, metres, meter, meters]
  cm: []
  mm: []
  mi: [mile, miles]
  nmi: []
  yd: []
  ft: [foot, feet]
  in: [inch]
  km2: [km², sqkm]
  m2: [m², sqm]
  sqmi: [mi2, mi²]
  sqft: [ft2]
  ha: [hectare]
  acre: [acres]
  m3: [m³]
  km3: [km³]
  cuft: [ft3]
  cumi: [mi3]
  L: [l]
  USgal: [usgal, impgal, gal]
  kg: []
  g: []
  mg: []
  t: [tonne, MT]
  lb: [lbs]
  oz: []
  C: [°C]
  F: [°F]
  K: []
  km/h: [kph]
  mph: []
  m/s: []
  m3/s: []
  kn: [knot]
  kW: []
  MW: []
  hp: []
  ly: []
  AU: []
  /km2: [/sqkm, PD/km2, PD/sqkm]
  /sqmi: [PD/sqmi]

ranges: {"-": "–", "–": "–", x: "×", by: "×", "×": "×", "+/-": "±", "±": "±"}

# The TeX commands that have a plain form. A formula with any other is dropped.
tex: {alpha: α, beta: β, gamma: γ, delta: δ, epsilon: ϵ, varepsilon: ε, zeta: ζ, eta: η, theta: θ,
  kappa: κ, lambda: λ, mu: μ, nu: ν, xi: ξ, pi: π, rho: ρ, sigma: σ, tau: τ, phi: ϕ, varphi: φ,
  chi: χ, psi: ψ, omega: ω, Gamma: Γ, Delta: Δ, Theta: Θ, Lambda: Λ, Pi: Π, Sigma: Σ, Phi: Φ,
  Psi: Ψ, Omega: Ω, times: ×, cdot: ·, div: ÷, pm: ±, le: ≤, leq: ≤, ge: ≥, geq: ≥, ne: ≠, neq: ≠,
  approx: ≈, equiv: ≡, infty: ∞, in: ∈, notin: ∉, subset: ⊂, subseteq: ⊆, cup: ∪, cap: ∩,
  emptyset: ∅, varnothing: ∅, to: →, rightarrow: →, partial: ∂, nabla: ∇, circ: ∘, ldots: …,
  dots: …, cdots: …, sin: " sin ", cos: " cos ", tan: " tan ", log: " log ", ln: " ln ", left: "",
  right: "", displaystyle: "", textstyle: "", scriptstyle: "", "!": "", ",": " ", ";": " ",
  " ": " ", quad: " ", qquad: " ", "%": "%", sqrt: √, setminus: ∖, forall: ∀, exists: ∃, mid: "|",
  sim: ∼, propto: ∝, hbar: ħ, ell: ℓ, prime: ′, exp: " exp "}
