# Every slice of a range has the members of the same slice of its list.
# level: language
# needs: slices, builtin list, builtin range
# exercises: compute_slice
# since: 3.9
wrong = 0
bounds = None, -9, -2, 0, 1, 4, 9
for r in range(0), range(2, 11, 2), range(5, -5, -3):
    for start in bounds:
        for stop in bounds:
            for step in 1, 3, -1, -2:
                if list(r[start:stop:step]) != list(r)[start:stop:step]:
                    wrong += 1
print(wrong)
