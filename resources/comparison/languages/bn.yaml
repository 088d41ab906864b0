version: 1
pretrained: facebook/fasttext-bn-vectors
# Father + girl - boy, the paper's equation 2.
arithmetic: বাবা + মেয়ে − ছেলে
# Male and female words for the map, after the paper's Figure 7. Model-written.
pairs:
  - [বাবা, মা]  # father, mother
  - [ছেলে, মেয়ে]  # boy, girl
  - [ভাই, বোন]  # brother, sister
  - [স্বামী, স্ত্রী]  # husband, wife
  - [পুরুষ, নারী]  # man, woman
  - [রাজা, রানি]  # king, queen
  - [দাদা, দাদি]  # grandfather, grandmother
  - [অভিনেতা, অভিনেত্রী]  # actor, actress
