# Faults in a component set.

set-fault = { $place }: { $problem }
set-item = { $place }의 { $number }번째 항목
set-missing = 꼭 있어야 하는 항목인데 빠져 있습니다.
set-not-shipped = "{ $found }" 세트는 내장되어 있지 않습니다. 내장 세트: { $allowed }.
set-neither-file-nor-shipped = 파일이 없고, 이런 이름의 내장 세트도 없습니다. 내장 세트: { $allowed }.
set-unknown-key = 없는 항목입니다. 쓸 수 있는 항목: { $allowed }.
set-whole = { $low }부터 { $high }까지의 정수여야 합니다. 적힌 값: { $found }
set-word = { $allowed } 중 하나여야 합니다. 적힌 값: { $found }.
set-list = 대괄호로 묶은 목록이어야 합니다. 적힌 값: { $found }
set-table = 항목과 값으로 된 표여야 합니다. 적힌 값: { $found }
set-length = 항목이 { $low }개여야 하는데 { $found }개입니다.
set-length-between = 항목이 { $low }~{ $high }개여야 하는데 { $found }개입니다.
set-falls = 숫자가 줄어들면 안 됩니다. { $before } 다음의 값: { $after }
set-not-rising = 숫자가 앞의 것보다 커야 합니다. { $before } 다음의 값: { $after }
set-repeated = 상품이 모두 달라야 합니다. 겹친 상품: { $word }
set-action-once = 액션은 각각 한 액션칸에만 있어야 하는데 { $action } 액션은 { $count }곳에 있습니다.
set-star = 별은 0번부터 { $last }번 칸 사이에 있어야 합니다. 적힌 값: { $found }
set-cities = 지도는 바꿀 수 없습니다. 이 지역의 도시는 순서대로 "{ $first }", "{ $second }"입니다.
set-id = 글자, 숫자, 공백과 . , & ( ) ' - 로 된 1~{ $limit }자의 이름이어야 합니다. 적힌 값: { $found }
set-endless = 첫 칸은 기계 값인 { $machine }엔 이상이어야 하는데 { $found }엔입니다. 이대로는 게임이 끝나지 않을 수 있습니다.
set-loop = "{ $event }" 조건에는 "{ $piece }" 항목을 쓸 수 없습니다. 같은 일이 끝없이 되풀이될 수 있기 때문입니다. 다른 조건이나 다른 보상을 골라 주세요.
set-syntax = TOML 형식에 맞지 않습니다: { $found } (숫자는 쉼표 없이, 낱말은 따옴표로 묶어 적고, 괄호는 모두 닫아 주세요.)
set-twice = 같은 항목이나 표가 두 번 나옵니다: { $found }
set-nesting = 목록과 표는 { $limit }겹까지만 겹칠 수 있습니다.
set-text = 따옴표로 묶은 { $limit }자 이하의 한 줄이어야 합니다. 입력한 값: { $found }

## Values that are legal but odd

set-odd-high = 입력한 값({ $found })이 비슷한 값({ $usual })보다 훨씬 큽니다. 자릿수가 하나 많지 않나요?
set-odd-low = 입력한 값({ $found })이 비슷한 값({ $usual })보다 훨씬 작습니다. 자릿수가 빠지지 않았나요?
set-odd-coins = { $found }엔은 딱 떨어지는 금액이 아닙니다. 엔은 5,000처럼 전부 적습니다.
set-odd-falls = 보통은 커지는 숫자인데 { $before } 다음 값이 더 작습니다({ $after }).
set-odd-place = 이 순위의 점수({ $found }점)가 바로 위 순위보다 높습니다.
set-odd-twin = 다른 것({ $other })과 완전히 같습니다.
set-odd-name = "{ $name }": 다른 구성물({ $other })의 이름이나 id와 같습니다. 화면에는 그대로 나오지만, 기보에 직접 적을 때는 쓸 수 없습니다.

set-odd-comment = "{ $name }"에 있는 #은 기보에서 주석을 시작합니다. 기보에는 이 구성물의 id를 적어야 합니다.
set-odd-need = 공장에는 상품을 { $storage }개까지만 둘 수 있어, 이 계약서는 아무도 달성할 수 없습니다.
set-odd-unusual = 봇이 학습한 범위를 크게 벗어난 수치입니다. 게임은 할 수 있지만 힌트와 복기가 부정확할 수 있습니다.
