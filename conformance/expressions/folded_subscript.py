# A subscript of a constant gives its item or its error at run time.
# level: language
# needs:
# exercises: eval_const_binop
# since:
print("abc"[1], (1, (2, 3))[1][-1], b"a"[0], "abcd"[1:3])
try:
    "abc"[3]
except IndexError:
    print("IndexError")
