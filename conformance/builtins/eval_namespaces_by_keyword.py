# eval and exec take their namespaces by name.
# level: language
# needs:
# exercises: builtin_eval_impl
# since:
l = {}
exec("b = a", globals={"a": 1}, locals=l)
print(eval("b", locals=l))
