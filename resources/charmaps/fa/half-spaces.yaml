# Restoring the half-space (ZWNJ), only where it is certain. The word lists are in lexicons/.
version: 1

writing:
  letters: "{letter}"
  marks: ["{mark}", "{tatweel}"]
  joiner: U+200C ZERO WIDTH NON-JOINER
  needs-joiner: "{joining}"

rules:
  - name: glued-verb-prefix
    reason: می or نمی written onto a verb form is parted from it by a half-space.
    group: glued-words
    protect: [url, email, hashtag]
    steps:
      - &glued
        find: "((?:بر|در|باز|فرا|فرو|وا)?ن?می)(?=(?P<word>[{letter}{mark}]++))"
        not-after: ["{letter}", "{mark}", "{tatweel}", "{zwnj}"]
        before: "{letter}"
        only: {file: fa/glued-verb-forms.txt}
        only-after: می
        replace: '\1{zwnj}'
      # Without the negation, these spell nouns and adjectives too.
      - <<: *glued
        find: "(نمی)(?=(?P<word>[{letter}{mark}]++))"
        before: دگ
        only: [دانی, دونی, گویی, گوئی]
    examples:
      - ["نمیدانی که برمیگردم", "نمی\u200cدانی که برمی\u200cگردم"]
      - "میدان میوه میدانی میگوی"

  - name: verb-prefix
    reason: می or نمی is joined to the verb form after it. As "wine" or "May" it stays apart.
    protect: &growing [url, hashtag]
    steps:
      - join:
          left: &prefixes [می, نمی, برمی, برنمی, درمی, درنمی, بازمی, بازنمی, فرامی, فرانمی, فرومی,
                           فرونمی, وامی, وانمی, ورمی]
          right: {file: fa/bound-verb-forms.txt}
          not-after: [جام می, ساغر می, پیاله می, قدح می, جرعه می, ساقی می]
      # These forms also make a sentence without the prefix, so "May" can stand before them.
      - join:
          left: *prefixes
          right: {file: fa/free-verb-forms.txt}
          not-after: [ماه می, اوایل می, اواسط می, اواخر می, ترزا می, جام می, ساغر می, پیاله می, قدح می,
                      جرعه می, ساقی می]
          not-before: [خواهد بود, خواهد شد, خواهند بود, خواهند شد]
    examples:
      - ["برمی گردم و نمی روم", "برمی\u200cگردم و نمی\u200cروم"]
      - ["هر ماه می روم", "هر ماه می\u200cروم"]
      - "می کهنه در ماه می رسید و اوایل می رفت"

  - name: plural-suffix
    reason: The plural ending ها is joined to its noun.
    protect: *growing
    join:
      right: [ها, های, هایی, هائی, هایم, هایت, هایش, هایمان, هایتان, هایشان, هاست, هایند, هاییست,
              هاش, هاشان, هاشون, هاتون, هارو]
      # After a verb or a particle, ها is the "mind you" of speech.
      except: {file: fa/never-plural.txt}
      not-ending: [ها, های]
      # Weeping, "uproar" and laughter.
      not-before: [های های, های و هوی, های و هو, ها ها]
    examples:
      - ["گل ها و دفتر هایم", "گل\u200cها و دفترهایم"]
      - "با های و هوی"
      - "یادت نرود ها"

  - name: comparative-suffix
    reason: The endings تر and ترین are joined to an adjective. As "wet", تر stays apart.
    protect: *growing
    steps:
      - join:
          left: {file: fa/adjectives.txt}
          right: [تر, تری, ترند, ترم, تریم, ترید, ترها, تره]
          not-before: [تر و تازه, تر و تمیز, تر و خشک, تر و فرز, تره بار, تره فرنگی, ترم اول, ترم دوم]
      - join:
          right: [ترین, ترینها, ترینش, ترینشان]
          except: [که, را, از, به, در, با, تا, یا, این, آن]
    examples:
      - ["بزرگ تر از تازه ترین", "بزرگ\u200cتر از تازه\u200cترین"]
      - "دستمال تر"

  - name: silent-heh-suffix
    reason: Verb endings, possessives, ای and the ezafe are joined to a word in silent heh.
    protect: *growing
    join:
      ending: ه
      right: [ام, ای, ایم, اید, اند, ات, اش, مان, تان, شان, اشان, ی]
      except: {file: fa/sounded-heh.txt}
      not-ending: [اه, الله]
      not-before: [
        # M or A before each name of a Latin letter that is no everyday Persian word. Not A before R
        # or N: in news text those are a true ending, before آرام or another acronym.
        ام آر, ام آی, ام اچ, ام اس, ام اف, ام ال, ام ام, ام ان, ام ایکس, ام پی, ام تی, ام جی, ام دبلیو,
        ام کیو, ام یو, ای آی, ای اچ, ای اس, ای اف, ای ال, ای ام, ای ایکس, ای پی, ای تی,
        ای جی, ای دبلیو, ای کیو, ای یو,
        # Common acronyms whose second letter is such a word too.
        ام دی, ام وی, ام بی ای, ام بی سی, ای دی اس, ای سی یو, ای بی اس, ای بی سی, ای میل,
        # Arabic names, "O" before someone addressed, and شان as "dignity".
        ام البنین, ام کلثوم, ای کاش, ای بسا, ای وای, ای دوست, ای خدا, شان نزول, شان و منزلت]
    examples:
      - ["خانه ای ساخته اند", "خانه\u200cای ساخته\u200cاند"]
      - "گفت که ای مرد"
      - "شبکه ام کیو و نسخه ای ایکس"
      - ["هفته ای آرام", "هفته\u200cای آرام"]

  - name: compounds
    reason: Two words that edited text nearly always writes as one are joined.
    protect: *growing
    join:
      pairs: {file: fa/compounds.txt}
      not-after: [بی بی, ویتامین بی, هپاتیت بی, گروه بی, سری بی]
    examples:
      - ["دانش آموزان", "دانش\u200cآموزان"]
      - "دانش او"
