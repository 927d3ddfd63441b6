# A NUL does not end a string for any method.
# level: language
# needs:
# exercises: any_find_slice
# since: 3.9
s = "a\0b\0"
print(s.find("b"), s.count("\0"), s.split("\0"), [s.upper(), s.rstrip("\0"), s.replace("\0", "0")])
