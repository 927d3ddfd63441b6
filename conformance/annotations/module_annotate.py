# A module's annotations are computed by its __annotate__.
# level: language
# needs: annotations, builtin exec
# exercises: codegen_process_deferred_annotations
# since: 3.14
ns = {}
exec("a: later\nif 0: b: 2\nlater = 1", ns)
print(ns["__annotate__"](1))
