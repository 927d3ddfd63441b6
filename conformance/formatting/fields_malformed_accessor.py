# An accessor cannot be empty, unclosed or followed by text.
# level: detail
# needs: exceptions, builtin ValueError
# exercises: FieldNameIterator_next
# since: 3.9
for text in "{0.}", "{0[]}", "{0[0}", "{0[0]x}":
    try:
        text.format([1])
    except ValueError:
        print("ValueError")
