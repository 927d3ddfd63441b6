# The `else` of a `while` runs unless the loop breaks.
# level: language
# needs: loop-else
# exercises: codegen_while
# since: 3.9
for stop in 1, 5:
    n = 0
    while n < 3:
        n += 1
        if n == stop:
            break
    else:
        print("else")
    print(n)
