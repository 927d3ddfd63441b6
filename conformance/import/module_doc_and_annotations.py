# An imported module has its docstring and annotations.
# level: language
# needs: classes, annotations, builtin int
# exercises: module_get_annotations
# since: 3.14
import _annotated as m
print(m.__doc__, m.__annotations__ == {"size": int, "item": m.Later})
