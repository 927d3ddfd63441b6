# count honours its bounds in text of any width.
# level: language
# needs:
# exercises: count_char
# since: 3.9
print(
    "a\u20aca\u20aca".count("a", 1), "a\u20aca\u20aca".count("\u20ac", 0, -2), "aaa".count("\u0161")
)
