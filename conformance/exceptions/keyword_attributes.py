# ImportError, NameError and AttributeError take their attributes as keywords.
# level: detail
# needs: keyword-arguments, exceptions, slices, builtin AttributeError, builtin ImportError, builtin NameError, builtin TypeError, builtin ValueError
# exercises: ImportError_init, NameError_init
# since: 3.13
print(ImportError("m", name="a", path="b").__reduce__()[1:])
print(AttributeError("m", name="a", obj=1).__reduce__()[1:])
print(NameError(name="a").name, ImportError(1, 2).msg)
for kind in [ImportError, NameError, AttributeError, ValueError]:
    try:
        kind(nam=1)
    except TypeError as refusal:
        print(refusal)
