# A syntax error in eval comes after the output before it.
# level: language
# needs:
# exercises: builtin_eval_impl
# since:
print("before")
eval("1 +")
