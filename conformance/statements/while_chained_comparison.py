# A chained comparison as a condition can fail at either link.
# level: language
# needs:
# exercises: codegen_jump_if
# since: 3.9
for n in (0, 1):
    while 0 < n < 3:
        n += 1
    print(n)
