# A position counts code points, and is clipped at both ends.
# level: detail
# needs: builtin iter, builtin next
# exercises: unicodeiter_setstate
# since: 3.9
it = iter("\U0001f600ab")
for position in 1, -1:
    it.__setstate__(position)
    print(next(it))
it.__setstate__(99)
print(it.__reduce__()[2])
