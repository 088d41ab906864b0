version: 1
pretrained: facebook/fasttext-fa-vectors
# Father + girl - boy, the paper's equation 2 in Persian.
arithmetic: پدر + دختر − پسر
# Male and female words for the map, after the paper's Figure 7. Model-written.
pairs:
  - [پدر, مادر]  # father, mother
  - [پسر, دختر]  # boy, girl
  - [برادر, خواهر]  # brother, sister
  - [مرد, زن]  # man, woman
  - [آقا, خانم]  # sir, madam
  - [شاه, ملکه]  # king, queen
  - [عمو, عمه]  # uncle, aunt
  - [داماد, عروس]  # groom, bride
