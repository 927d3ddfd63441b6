# A syntax error in eval comes after the output before it.
# level: language
# needs: builtin eval
# exercises: builtin_eval_impl
# since: 3.9
print("before")
eval("1 +")
