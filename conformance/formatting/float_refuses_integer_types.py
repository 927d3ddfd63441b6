# A whole float is still no integer.
# level: language
# needs: exceptions, floats, builtin ValueError, builtin format
# exercises: _PyFloat_FormatAdvancedWriter
# since: 3.9
for spec in "dxcs":
    try:
        format(1.0, spec)
    except ValueError:
        print("ValueError")
