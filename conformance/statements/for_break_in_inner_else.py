# break in an inner loop's else leaves the outer loop.
# level: language
# needs:
# exercises: codegen_break
# since:
for a in [1, 2]:
    for b in [3]:
        print(a, b)
    else:
        break
else:
    print("outer else")
