# Why a record can be dropped, by step, in the order that the steps run.
version: 1
steps:
  input:
    unreadable: The record does not parse, is not valid in its encoding, or has no text field.
    empty: There is no text, or only spaces and invisible characters.
    too_long: The text has more characters than the limit. In a text file, only a blank line ends a document.
  language:
    other_script: Too few of the letters are in the language's script.
    other_language: The text is in another language that shares the script.
  quality:
    too_short: There are too few words.
    word_length: Words are too short or too long on average, as when spacing is broken.
    few_alphabetic_words: Too many words are numbers, as in a table.
    hashes_or_ellipses: There are too many hash signs or ellipses, as in tag lists and teasers.
    few_stopwords: There are too few function words for running text, as in a list of keywords.
    bullet_lines: Nearly every line is a short item that starts with a bullet.
    ellipsis_lines: Too many lines end in an ellipsis, as on an index page.
    fragments: Most of the text is in very short lines that end no sentence, as in a menu.
  repetition:
    duplicate_lines: Too much of the text is in lines that repeat an earlier line.
    top_phrase: One short phrase makes up too much of the text.
    repeated_passages: Too much of the text repeats an earlier passage.
  deduplicate:
    exact_duplicate: An earlier document has the same text, apart from spelling and spacing.
    near_duplicate: An earlier document has nearly the same text.
