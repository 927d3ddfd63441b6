# break and continue act on the innermost loop only.
# level: language
# needs:
# exercises: codegen_break
# since: 3.9
for a in "xy":
    n = 0
    while True:
        n += 1
        if n == 1:
            continue
        break
    print(a, n)
