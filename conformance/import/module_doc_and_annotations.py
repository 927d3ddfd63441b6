# An imported module has its docstring and annotations.
# level: language
# needs:
# exercises: module_get_annotations
# since:
import _annotated as m
print(m.__doc__, m.__annotations__ == {"size": int, "item": m.Later})
