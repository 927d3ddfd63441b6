# After break, an iterator goes on where it stopped.
# level: language
# needs: builtin iter
# exercises: codegen_break
# since: 3.9
it = iter("abc")
for c in it:
    break
for c in it:
    print(c)
