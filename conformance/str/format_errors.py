# Each malformed format string has its own message.
# level: detail
# needs: functions, lambda, exceptions, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: do_string_format
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for text in "{", "}", "{0", "{0!", "{0!r", "{0!rr}", "{0!x}", "{0!€}", "{a{}", "{0.}", "{0[}", "{0[0]x}", "{0[]}", "{}{0}", "{0}{}", "{1}", "{k}", "{0:{0:{0}}}", "{" + "9" * 20 + "}":
    attempt(lambda: text.format("a"))
attempt(lambda: "{}".format_map({}))
