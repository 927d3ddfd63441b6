# After break, an iterator goes on where it stopped.
# level: language
# needs:
# exercises: codegen_break
# since:
it = iter("abc")
for c in it:
    break
for c in it:
    print(c)
