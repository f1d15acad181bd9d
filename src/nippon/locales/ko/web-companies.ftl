# The names of seats that were given none. Every language's are loaded, so that a stored one is known.

company-pine = 소나무
company-plum = 매화
company-persimmon = 감나무
company-teal = 파도
