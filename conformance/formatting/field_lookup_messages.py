# str.format names each failed look-up.
# level: detail
# needs: exceptions, builtin IndexError, builtin KeyError, builtin ValueError
# exercises: get_field_object
# since: 3.9
for text in "{1}", "{k}", "{0.}", "{0[]}", "{0[0]a}", "{}{0}", "{0}{}", "{99999999999999999999}":
    try:
        text.format([1])
    except IndexError as e:
        print(e)
    except KeyError as e:
        print(e)
    except ValueError as e:
        print(e)
try:
    "{}".format_map({})
except ValueError as e:
    print(e)
