# A lone brace is an error.
# level: language
# needs: exceptions, builtin ValueError
# exercises: MarkupIterator_next
# since: 3.9
for text in "{", "}", "a}b", "{0", "{0}}", "{0:{}":
    try:
        text.format(1)
    except ValueError:
        print("ValueError")
