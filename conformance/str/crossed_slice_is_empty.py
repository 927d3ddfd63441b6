# A slice whose bounds cross is empty.
# level: language
# needs:
# exercises: unicode_subscript
# since:
print(["abc"[2:1], "abc"[1:2:-1], "abc"[5:], "abc"[-9::-1]])
