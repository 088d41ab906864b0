"""On labelled text, is it best to train word vectors, to download them, or to use TF-IDF?"""
