# break in an inner loop's else leaves the outer loop.
# level: language
# needs: loop-else
# exercises: codegen_break
# since: 3.9
for a in [1, 2]:
    for b in [3]:
        print(a, b)
    else:
        break
else:
    print("outer else")
