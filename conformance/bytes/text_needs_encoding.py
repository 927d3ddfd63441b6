# Text becomes bytes only with an encoding.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin bytes
# exercises: bytes_new_impl
# since: 3.9
print(bytes("\xe9", "utf-8"), bytes(source="\xe9a", encoding="ascii", errors="ignore"))
try:
    bytes("a")
except TypeError:
    print("TypeError")
try:
    bytes("a", errors="strict")
except TypeError:
    print("TypeError")
