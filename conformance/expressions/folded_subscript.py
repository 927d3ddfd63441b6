# A subscript of a constant gives its item or its error at run time.
# level: language
# needs: exceptions, bytes, slices, builtin IndexError
# exercises: eval_const_binop
# since: 3.9
print("abc"[1], (1, (2, 3))[1][-1], b"a"[0], "abcd"[1:3])
try:
    "abc"[3]
except IndexError:
    print("IndexError")
