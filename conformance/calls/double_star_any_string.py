# A ** key need not be an identifier.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(**k):
    print(k)
f(**{"not a name": 1, "": 2, "class": 3})
