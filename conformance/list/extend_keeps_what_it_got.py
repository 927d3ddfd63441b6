# An error partway through extend() leaves the earlier items.
l = [0]
try:
    l += (1 // n for n in (1, 1, 0, 1))
except ZeroDivisionError:
    print(l)
l.extend(l)
print(l)
