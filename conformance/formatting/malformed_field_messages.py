# A field that is cut short or holds a stray brace has a message for each place.
# level: detail
# needs: keyword-arguments, exceptions, builtin ValueError
# exercises: parse_field, MarkupIterator_next
# since: 3.9
for template in "{a{}", "{a", "{a:{}", "{a!", "{a!rx}", "{a[":
    try:
        template.format(a=1)
    except ValueError as e:
        print(e)
