# Lists of each length around the run size are sorted stably.
# level: language
# needs: lambda, keyword-arguments, comprehensions, builtin range, builtin sorted
# exercises: binarysort
# since: 3.9
wrong = 0
for n in range(140):
    pairs = [(i * i % 7, i) for i in range(n)]
    if sorted(pairs, key=lambda pair: pair[0]) != [p for k in range(7) for p in pairs if p[0] == k]:
        wrong += 1
print(wrong)
