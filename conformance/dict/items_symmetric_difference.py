# ^ of items keeps both pairs of a key whose values differ.
# level: language
# needs: builtin sorted
# exercises: dictitems_xor
# since: 3.9
print(sorted({1: 1, 2: 2, 3: 3}.items() ^ {1: 1, 2: 0, 4: 4}.items()))
