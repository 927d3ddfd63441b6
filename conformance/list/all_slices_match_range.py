# Every slice picks the positions that its indices give.
# level: language
# needs: call-unpacking, del, slices, builtin list, builtin range, builtin slice, builtin sorted
# exercises: PySlice_AdjustIndices
# since: 3.9
a = [0, 1, 2, 3]
bounds = [None, -6, -4, -1, 0, 1, 3, 4, 6]
wrong = 0
for start in bounds:
    for stop in bounds:
        for step in None, 1, 2, 5, -1, -2, -5:
            s = slice(start, stop, step)
            picked = list(range(*s.indices(4)))
            rest = a[:]
            del rest[s]
            if a[s] != picked or sorted(rest + picked) != a:
                wrong += 1
print(wrong)
