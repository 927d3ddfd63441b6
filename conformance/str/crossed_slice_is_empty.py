# A slice whose bounds cross is empty.
# level: language
# needs: slices
# exercises: unicode_subscript
# since: 3.9
print(["abc"[2:1], "abc"[1:2:-1], "abc"[5:], "abc"[-9::-1]])
