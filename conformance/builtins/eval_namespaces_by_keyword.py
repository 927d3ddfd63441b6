# eval and exec take their namespaces by name.
# level: language
# needs: keyword-arguments, builtin eval, builtin exec
# exercises: builtin_eval_impl
# since: 3.13
l = {}
exec("b = a", globals={"a": 1}, locals=l)
print(eval("b", locals=l))
