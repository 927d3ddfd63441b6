# An unbound local is noticed among more than 64 others.
# level: language
# needs: exceptions, builtin UnboundLocalError, builtin exec, builtin range
# exercises: fast_scan_many_locals
# since: 3.9
source = "def f(c):\n"
for i in range(70):
    source += " v%d = %d\n" % (i, i)
exec(source + " if c: del v69\n return v69")
print(f(False))
try:
    f(True)
except UnboundLocalError:
    print("UnboundLocalError")
