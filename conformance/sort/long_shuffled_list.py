# A long shuffled list is sorted.
# level: language
# needs: slices, builtin range, builtin sorted, builtin sum
# exercises: found_new_run
# since: 3.9
a = []
for n in range(3001):
    a.append(n * n * n % 2999 * 7 % 2999)
b = sorted(a)
print(b[:5], b[1500], b[-3:], sum(a) == sum(b))
