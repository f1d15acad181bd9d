# What the turn bar and the explanations say of a turn, and taking one back.

prompt-take = 일꾼을 가져가세요
prompt-consolidate = 할 수 있는 액션이 없습니다. 합병하세요
turn-action-closed = { $action }: { $reason }
turn-tile-takes = { $tile } 타일을 놓으려면 { $good } { $count }개가 필요한데 { $goods }개밖에 없습니다.
turn-budget = 예산
turn-forced = 더 고를 것이 없어 바로 이어집니다: { $deeds }.
turn-contract =
    필요한 상품: { $kinds ->
        [1] 한 종류 { $needs }개
       *[other] { $needs }개(숫자마다 다른 종류)
    }. 보상: { $gain }.

## Taking back

undo-step = 방금 고른 것 무르기
undo-turns =
    { $name }의 차례{ $after ->
        [0] { "" }
       *[other] 와 그 뒤 { $after }차례
    } 무르기
undo-done =
    { $name }의 차례{ $after ->
        [0] { "" }
       *[other] 와 그 뒤 { $after }차례
    }를 물렀습니다.{ $adjustments ->
        [0] { "" }
       *[other] { " " }조정 { $adjustments }건도 함께 취소했습니다.
    }
undo-cancelled = 고른 것을 모두 취소했습니다.
undo-redo = 되살리기

## Seats and imports

seats-edit = 사람·봇 바꾸기
seats-about = 어느 자리든 봇에게 맡기거나 사람이 다시 맡을 수 있습니다. 게임은 지금 장면부터 이어집니다.
seats-player = { $name } 자리 플레이어
home-import-warnings = 기보를 가져왔지만 확인이 필요합니다
home-import-open = 게임 열기
