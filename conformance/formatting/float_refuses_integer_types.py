# A whole float is still no integer.
# level: language
# needs:
# exercises: _PyFloat_FormatAdvancedWriter
# since:
for spec in "dxcs":
    try:
        format(1.0, spec)
    except ValueError:
        print("ValueError")
