# A method that changes nothing returns the string itself.
# level: detail
# needs: slices, builtin int
# exercises: unicode_result_unchanged
# since: 3.9
s = "ab" * int("2")
print(
    s.strip() is s,
    s[:] is s,
    s * 1 is s,
    s + "" is s,
    "" + s is s,
    s.replace("x", "y") is s,
    s.ljust(1) is s,
)
print(
    s.split(",")[0] is s,
    s.partition(",")[0] is s,
    "".join([s]) is s,
    s.splitlines()[0] is s,
    s.lower() is s,
)
