# continue goes back to the condition.
# level: language
# needs:
# exercises: codegen_continue
# since: 3.9
n = 0
while n < 4:
    n += 1
    if n % 2 == 0:
        continue
    print(n)
