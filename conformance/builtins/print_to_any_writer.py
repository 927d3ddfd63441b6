# print needs only a write method, and gives it strings.
# level: language
# needs:
# exercises: builtin_print_impl
# since:
parts = []
class F:
    write = parts.append
print(1, [2], None, file=F(), sep="-", end="!")
print("".join(parts))
try:
    print(1, file=object())
except AttributeError:
    print("AttributeError")
