# zip of nothing is empty, and of one iterable gives 1-tuples.
# level: language
# needs:
# exercises: zip_new
# since:
print(list(zip()), list(zip("ab")))
try:
    zip("a", 1)
except TypeError:
    print("TypeError")
