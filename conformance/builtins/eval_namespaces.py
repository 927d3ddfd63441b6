# eval and exec check their namespaces, and give the globals a __builtins__.
# level: detail
# needs: call-unpacking, exceptions, builtin SyntaxError, builtin TypeError, builtin eval, builtin exec, builtin list
# exercises: builtin_eval_impl
# since: 3.11
namespace = {}
print(eval(" \ta", namespace, {"a": 1}), list(namespace))
for run in [eval, exec]:
    for args in [("1", []), ("1", 1), ("1", {}, 1), (1,), ("\0",)]:
        try:
            run(*args)
        except (TypeError, SyntaxError) as refusal:
            print(refusal)
