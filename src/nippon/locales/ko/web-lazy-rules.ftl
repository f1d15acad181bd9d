# The rules reference, the aid and the set-up checklist.
# A line is a paragraph. The markup is described in web/src/rules/markup.ts, and the
# variables, which carry their own marks, in numbers.ts.

rules-tab-reference = 규칙
rules-tab-aid = 한 장 요약표
rules-tab-setup = 게임 준비
rules-search = 규칙 검색
rules-search-hint = 검색: 임금, 동점, A3…
rules-found =
    { $count ->
        [0] 맞는 규칙이 없습니다. ‘석탄’, ‘타일’처럼 다른 말로 찾아보세요.
       *[other] 규칙 { $count }개를 찾았습니다
    }
rules-contents = 목차
rules-ruling = 자체 판정:
rules-print = 인쇄
rules-choose-set = 구성물 세트
rules-use-standard = 기본 세트로 보기
rules-set = 숫자는 ‘{ $id }’ 세트 기준입니다.
rules-mark-stand-in = ※ 표시는 실제 숫자가 공개되지 않아 넣은 임시값이니, 실물이 있다면 실물을 따르세요.
rules-mark-likely = { "*" } 표시는 실물로 확인하지 못한 추정값입니다.
rules-section-overview = 개요
rules-section-turn = 차례
rules-section-actions = 액션
rules-section-consolidating = 합병
rules-section-rounds = 라운드
rules-section-scoring = 점수 계산
rules-section-end = 게임 종료
rules-section-setup = 게임 준비
rules-section-factories = 공장
rules-section-sources = 선택 규칙과 해석

rule-goal = 1분 요약
rule-goal-text =
    메이지 시대 일본에서 회사를 경영합니다. [factories] _공장_을 짓고(A1), [coal] 석탄을 때서 _상품_을 만들고(A2), 도시에 팔아 _영향력_을 얻거나(A3) 해외에 팔아 _계약서_를 달성합니다(A7).
    액션마다 일꾼이 한 명 필요합니다. 돈이 떨어지거나 일꾼 자리가 다 차면 한 차례를 들여 _합병_합니다. 새 예산과 보상 타일을 받고 임금을 내는 차례입니다(C1).
    점수는 세 번의 지역 순위(R3), 계약서, 게임이 끝날 때의 업적(E3)에서 나오고, [points] 점수가 가장 높은 사람이 이깁니다.

## A turn

rule-T1 = 한 차례에 한 가지
rule-T1-text = 차례는 자리 순서대로 돌아갑니다. 내 차례에는 _일꾼을 가져와 액션 하나_를 하거나(T2), _합병_합니다(C1).
rule-T1-example = 일꾼으로 액션을 하거나, 합병하거나.
rule-T2 = 일꾼 가져오기
rule-T2-text =
    하려는 액션이 그려진 액션칸에서 일꾼 한 명을 골라 개인판에 놓습니다. 액션이 여럿인 칸에서는 하나만 고릅니다. 그 액션을 적어도 한 번은 할 수 있어야 합니다.
    일꾼의 색은 액션과 상관없지만 나중에 낼 임금을 정합니다(C4). 일꾼은 _6명까지_ 둘 수 있고, 다 차면 합병해야 합니다.
rule-T3 = 프리액션: 설계도로 트랙 올리기
rule-T3-text = 내 차례에 액션이나 합병을 하기 전이나 후에 _설계도 { $advance }장_을 내면 자본, 석탄, 지식 트랙 중 하나를 한 칸 올립니다. 일꾼은 필요 없고, 설계도와 남은 칸이 있는 한 몇 번이든 할 수 있습니다.
rule-T4 = 계속 쉴 수는 없습니다
rule-T4-text = 지난 차례에 일꾼 없이 합병했다면, 할 수 있는 액션이 하나라도 있는 동안은 다시 합병할 수 없습니다. 마지막 합병(E2)은 예외입니다.
rule-T4-ruling = 어떤 게임이든 반드시 끝나도록 이 프로젝트에서 더한 규칙입니다.
rule-T5 = 한도
rule-T5-text = 마커는 트랙 끝에서 멈추고, 공장 하나에는 _상품을 { $storage }개까지_ 둡니다.
rule-T5-ruling = 한도를 넘는 만큼은 사라집니다.

## Actions

rule-A1 = 산업 투자: 공장 짓기
rule-A1-text =
    _{ $factory }엔_을 내고 공급처의 공장 하나를 가져옵니다. 같은 상품의 공장은 하나만 가질 수 있습니다.
    공장은 레벨에 맞는 지식을 요구합니다. 지식 트랙의 값이 모자라면 _모자란 1마다 설계도 한 장_을 냅니다. 지식 자체는 줄지 않습니다.
    공장의 일회성 보상을 받은 뒤 예비 기계가 있으면 설치합니다(A4). 지속 효과는 이때부터 적용됩니다.
rule-A2 = 생산
rule-A2-text =
    _서로 다른 내 공장 1~3곳_을 가동합니다. 공장마다 석탄을 내고 상품 1개를 올려놓습니다. 기계가 있으면 1개나 2개가 더 나옵니다.
    상품이 가득 찬 공장(T5)은 가동할 수 없습니다.
rule-A2-example = 기계가 없는 1레벨 공장을 한 번 가동한 모습.
rule-A3 = 지역 시장: 영향력 타일 놓기
rule-A3-text =
    _한 지역에 타일 1~3개_를 하나씩 놓습니다. 타일마다 다음 순서를 따릅니다.
    1. 칸을 고르고, 그 칸에 그려진 상품을 1~3개 냅니다. 놓을 수 있는 가장 높은 타일은 아래 표와 같고, 더 낮은 타일도 됩니다. 이미 손에 있는 타일이어야 합니다.
    2. 그 칸에 타일이 있으면, 내 것이더라도 _더 높은_ 타일을 놓아야 합니다. 있던 타일은 주인에게 돌아갑니다.
    3. 한 도시에는 타일을 인원수만큼만 놓습니다. _꽉 찬 도시_의 빈칸에 놓으려면 그 도시에서 가장 낮은 타일보다 높아야 하고, 그 타일은 주인에게 돌아갑니다. 가장 낮은 타일이 여럿이면 내가 고릅니다.
    4. 지역 보너스를 받습니다.
    칸에 적힌 해외 기업 숫자는 제한이 아닙니다. 어떤 타일로든 덮을 수 있습니다.
rule-A3-example = 3은 2를 밀어냅니다. 같은 2로는 안 됩니다.
rule-A3-ruling = 돌아온 내 타일은 같은 액션에서 다시 놓을 수 있습니다.
rule-A4 = 기계
rule-A4-text =
    _기계 1~3대_를 한 대에 { $machine }엔으로 삽니다. 같은 석탄으로 첫 기계는 생산량을 +1, 둘째 기계는 +2로 만듭니다. 한 공장에 두 대를 한꺼번에 놓아도 됩니다. 한번 놓은 기계는 옮기지 못합니다.
    내 공장 어디에도 자리가 없을 때만 기계를 _예비_로 둘 수 있습니다. 예비 기계는 다음에 짓는 공장에 들어가는 만큼 설치됩니다.
rule-A5 = 지식, 석탄: 트랙 올리기
rule-A5-text =
    _{ $steps }엔_을 내고 해당 트랙을 1 / 2 / 3칸 올립니다. 지식이 높으면 더 좋은 공장을 짓고(A1), 석탄 트랙이 높으면 합병 때 석탄을 더 받습니다(C1). 별은 업적이 됩니다(E3).
    자본 트랙을 올리는 액션은 따로 없습니다. 설계도(T3)를 내거나, 계약서(A7), 기차와 배(A6) 등에 표시된 보상으로 올립니다.
rule-A5-ruling = 트랙에 남은 칸보다 많이 살 수는 없습니다.
rule-A6 = 기차, 배
rule-A6-text =
    _기차 1~3대_를 한 대에 { $train }엔으로, 또는 _배 1~3척_을 한 척에 { $ship }엔으로 _서로 다른 지역_에 놓습니다. 다음 액션에서는 같은 지역에 또 놓아도 됩니다. 각각 여섯 개씩 있습니다.
    지역의 칸은 기차와 배가 함께 씁니다. 2 / 3 / 4인일 때 { $spaces }칸입니다.
    기차는 영향력을 더하고(R1), 배는 점수를 줍니다(R4). { $incomeSteps ->
        [0] 이 세트에서는 자본을 올려 주지 않습니다.
       *[other] 기차와 배를 따로 세어 { $incomeAt }번째를 놓으면 자본이 한 칸 오릅니다.
    }
rule-A7 = 수출: 계약서 달성하기
rule-A7-text = 남은 내 계약서 _1~3장_을 달성하고 보상을 받습니다. 일부만 낼 수는 없습니다. 계약서의 숫자 하나는 원하는 상품 한 종류로 내되, _숫자마다 종류가 달라야_ 합니다. 계약서는 한 번씩만 달성합니다.
rule-A7-example = 2와 1이 적힌 계약서에는 한 상품 두 개와 다른 상품 한 개를 냅니다.

## Consolidating

rule-C1 = 먼저, 새 예산
rule-C1-text =
    합병은 한 차례를 통째로 쓰며 예산, 보상 타일(C2), 임금(C4) 순서로 진행합니다.
    _남은 엔과 석탄을 모두 버립니다._ 그런 다음 자본 트랙만큼 엔을, 석탄 트랙만큼 석탄을 받습니다. 상품과 설계도는 그대로 둡니다.
rule-C2 = 다음, 보상 타일
rule-C2-text =
    _일꾼이 3명 이상_이면 반드시 보상 타일 하나를 가져오고 그 보너스를 바로 받습니다. 일꾼 3, 4, 5, 6명이면 각각 ×2, ×3, ×4, ×5까지 고를 수 있고, 더 낮은 타일도 됩니다. 2명 이하면 받지 못합니다.
    내 한도보다 높은 타일만 남았다면 받지 못합니다. 타일이 하나도 없다면 추가 ×2 타일을 남아 있는 동안 받습니다.
rule-C3 = 타일은 업적 위에
rule-C3-text = 가져온 타일은 내 업적 아홉 개 중 아직 타일이 없는 곳에 놓습니다. 인쇄된 ×1이 있으면 그것을 대신합니다. 한번 놓으면 옮기지 못하고, 점수는 게임이 끝날 때 받습니다(E3).
rule-C3-ruling = 아홉 곳이 모두 찼다면 새 타일은 옆으로 치웁니다.
rule-C4 = 끝으로, 임금
rule-C4-text =
    일꾼이 몇 명이든 _색마다 { $wage }엔_을 냅니다. 온전히 낼 수 있는 색까지는 내야 하고, 자투리 돈은 가집니다. 내지 못한 색마다 _{ $unpaid }점_을 잃습니다.
    그런 다음 일꾼을 모두 주머니에 돌려놓습니다.
rule-C4-example = 같은 네 명이라도 한 색이면 임금이 두 색의 절반입니다.
rule-C4-ruling = 점수는 0점 아래로도 내려갑니다.

## Rounds

rule-B1 = 액션칸이 비면
rule-B1-text = 차례가 끝났을 때 빈 액션칸이 있으면, 일꾼이 있는 일꾼열 중 맨 위의 것을 그 칸으로 옮깁니다.
rule-B2 = 일꾼을 보충하면 라운드 종료
rule-B2-text =
    { $round-end ->
        [empty-slot] 액션칸이 비었는데 _옮길 일꾼열이 없다면_
       *[last-row] _마지막 일꾼열_까지 옮겼다면
    } 주머니에서 일꾼을 뽑아 모든 액션칸을 3명으로 맞추고, 일꾼열을 위에서부터 채웁니다. 1~5라운드는 이것으로 끝납니다. { $round-end ->
        [empty-slot] 이 게임은 보충을 늦추는 선택 규칙을 씁니다.
       *[last-row] 보충을 더 늦추는 선택 규칙도 있습니다.
    }
rule-B2-ruling = 액션칸은 첫 칸부터 순서대로 채우고, 게임은 다음 자리부터 이어집니다.
rule-B3 = 주머니가 모자라면
rule-B3-text = 일꾼이 모자라 채우지 못한 일꾼열 자리는 비워 두었다가, 누군가 합병해 일꾼이 돌아오면 바로 채웁니다.
rule-B4 = 뽑기
rule-B4-text = 일꾼은 무작위로 뽑습니다. 주머니에 있는 한, 규칙(B2, B3)이 요구하는 수만큼 정확히 뽑습니다.
rule-B5 = 여덟 라운드와 황금 라운드
rule-B5-text = 게임은 8라운드입니다. 6, 7, 8라운드는 _황금 라운드_로, 5라운드를 끝낸 사람의 다음 자리부터 모두 _정확히 한 차례씩_ 합니다.
rule-B5-example = 2, 4, 8라운드가 끝나면 지역 점수를 계산합니다.
rule-B5-ruling = 황금 라운드에도 일꾼은 똑같이 채우지만, 보충한다고 라운드가 끝나지는 않습니다. 8라운드의 마지막 차례 뒤에는 일꾼을 옮기지도 뽑지도 않습니다.

## Scoring

rule-R1 = 내 영향력
rule-R1-text = 2, 4, 8라운드가 끝나면 지역마다 따로 점수를 계산합니다. 내 영향력은 그 지역 두 도시에 놓인 _내 타일의 합_입니다. 타일이 하나라도 있으면 그 지역의 _내 기차마다 { $trainInfluence }씩_ 더합니다. 계산이 끝나도 타일, 기차, 배는 그대로 둡니다.
rule-R1-example = 타일 둘과 기차 하나. 기차만 있으면 0입니다.
rule-R2 = 해외 기업
rule-R2-text = 해외 기업도 모든 지역에서 순위를 다툽니다. 영향력은 그 지역 _빈칸에 적힌 숫자의 합_이어서, 칸을 덮을수록 약해집니다.
rule-R3 = 순위와 동점
rule-R3-text =
    해외 기업까지 넣어 영향력 순위를 매기고 _3위까지_ 점수를 받습니다. 해외 기업 몫의 점수는 아무도 받지 않습니다.
    _동점_이면 함께 차지한 순위의 점수를 합쳐 똑같이 나누고 나머지는 버립니다. 4위부터는 0점으로 칩니다.
rule-R3-ruling = 영향력이 0이면 순위에 들지 못합니다.
rule-R4 = 배 점수
rule-R4-text = 어떤 지역에서 _1위나 2위_라면 그곳의 내 배마다 _{ $shipPoints }점_을 더 받습니다.
rule-R4-ruling = 순위에 들었고, 나보다 영향력이 높은 쪽이 해외 기업을 포함해 하나 이하라는 뜻입니다. 공동 2위도 받습니다.

## The end

rule-E1 = 세 번째 점수 계산
rule-E1-text = 8라운드가 끝나면 마지막으로 지역 점수를 계산합니다(R1).
rule-E2 = 마지막 합병
rule-E2-text =
    이어서 모두 한 차례씩 더 하는데, 이때는 _반드시 합병_합니다. { $final-reward ->
        [no] 예산과 임금은 평소와 같지만, 이 게임은 선택 규칙에 따라 _보상 타일을 받지 않습니다_.
       *[yes] 예산, 보상 타일, 임금 모두 평소와 같습니다. 보상 타일을 빼는 선택 규칙도 있습니다.
    }
rule-E2-ruling = 자리 순서를 그대로 이어 가고, 프리액션(T3)도 할 수 있습니다.
rule-E3 = 업적
rule-E3-text = 업적마다 _단위 수에 보상 타일의 배수를 곱해_ 점수를 받습니다. 타일이 없으면 인쇄된 ×1을 쓰고, 그것도 없으면 0점입니다. 단위에 못 미치는 나머지는 버립니다.
rule-E3-example = 3단위를 채운 업적에 ×4를 놓은 경우.
rule-E4 = 승자
rule-E4-text = 게임이 끝나고, 점수가 가장 높은 사람이 이깁니다.
rule-E4-ruling = 동점이면 함께 이깁니다.

## Set-up

rule-S1 = 플레이어마다
rule-S1-text =
    각자 { $yen }엔, 석탄 { $coal }개, 설계도 { $blueprints }장, 계약서 { $contracts }장, 영향력 타일 { $tiles }개, 기차 여섯 대와 배 여섯 척으로 시작합니다. 자본, 석탄, 지식 트랙의 첫 칸에 마커를 놓습니다.
    시작 점수는 자리 순서대로 { $points }점이고, 1번 자리부터 합니다.
rule-S2 = 도시
rule-S2-text = 도시 타일 { $cityTiles }개를 섞어 여덟 도시에 하나씩, 방향도 무작위로 놓습니다. 그러면 도시마다 서로 다른 상품 네 칸이 생기고, 칸마다 해외 기업 숫자({ $foreign })가 하나씩 붙습니다. 도시 둘이 한 지역입니다.
rule-S2-example = 도시의 한 예.
rule-S3 = 보상 타일
rule-S3-text =
    ×2부터 ×5까지 배수마다 보너스가 세 종류({ $bonuses })이고, 같은 타일이 { $copies }개씩 있습니다. 보너스가 없는 추가 ×2 타일은 { $extra }개입니다.
    3인이면 배수마다 한 개, 2인이면 두 개를 뺍니다.
rule-S3-ruling = 뺄 타일은 그 배수의 타일 전체에서 무작위로 고릅니다.
rule-S4 = 일꾼
rule-S4-text = 여섯 색의 일꾼을 주머니에 넣습니다. 다섯 액션칸에 3명씩 뽑아 놓고, 일꾼열을 인원수만큼 채웁니다.
rule-S5 = 숨기는 정보는 없습니다
rule-S5-text = 공장 { $factories }개는 처음부터 모두 공급처에 있습니다. 모든 것이 공개되어 있고, 주머니에서 다음에 나올 일꾼만 알 수 없습니다.
rule-S5-ruling = 엔, 석탄, 설계도, 상품, 기계는 바닥나지 않으며, 설계도는 장수만 셉니다.

## Factories, options and readings

rule-abilities = 공장별 능력
rule-abilities-text = 공장의 _보상_은 지을 때 한 번 받고, _지속 효과_는 그때부터 계속 적용됩니다. 보상으로 받는 기계와 상품은 그 공장에 놓습니다.
rule-abilities-ruling = 보상 타일 단계를 올려 주는 효과가 있어도 일꾼은 3명 이상 필요합니다. 타일을 강하게 하는 효과는 상대 타일을 밀어낼 때만 적용되고, 내 타일을 바꿀 때나 점수 계산에는 적용되지 않습니다.
rule-options = 선택 규칙 두 가지
rule-options-text =
    이 프로젝트가 참고한 한국어 규칙 요약과 Keith Rudolph의 요약표는 두 군데에서 서로 다릅니다. 기본값은 한국어 요약을 따르며, 새 게임을 만들 때 바꿀 수 있습니다.
    _라운드가 끝나는 때_(B2). 기본은 마지막 일꾼열을 옮기는 즉시입니다. 다른 방식에서는 액션칸이 비었는데 옮길 일꾼열이 없을 때 끝나며, 게임이 20%쯤 길어집니다.
    _마지막 보상 타일_(E2). 기본은 마지막 합병도 평소와 똑같이 합니다. 다른 방식에서는 보상 타일을 받지 않습니다.
rule-readings = 규칙 요약의 해석
rule-readings-text =
    다음은 한국어 요약이 분명하지 않거나, 글자 그대로 따르지 않은 곳입니다.
    _보상 타일 빼기_(S3). 요약은 더미마다 타일을 빼게 합니다. 여기서는 같은 배수의 타일 전체를 한 더미로 봅니다. 그러지 않으면 2인 게임에 타일이 남지 않습니다.
    _연이은 합병_(T4). 요약대로라면 합병에는 조건이 없습니다. 여기서는 사이에 아무것도 하지 않은 연속 합병을 막습니다. 그러지 않으면 게임이 끝나지 않을 수 있습니다.
    _보상이 없는 경우_(C2). 요약대로라면 내 단계와 같은 타일이 남아 있어도 받지 못합니다. 바로 앞에서 같은 단계를 허용하므로, 더 높은 타일만 남은 경우로 읽었습니다.
    _기차와 배의 자본_(A6). 요약은 아이콘이 드러나면 자본을 올린다고만 하고, 아이콘의 위치는 밝히지 않습니다. 여기서는 기차와 배를 따로 셉니다.
    _배 점수의 2위_(R4). 요약은 2위까지 배 점수를 줍니다. 여기서는 지역 순위(R3)와 똑같이 해외 기업도 순위에 넣습니다.
    _라운드의 첫 차례_(B2). 요약대로라면 라운드마다 선부터 다시 합니다. 여기서는 게임의 첫 차례만 그렇고 그 뒤로는 끊김 없이 돕니다. 그러지 않으면 뒷자리가 다섯 차례까지 손해를 봅니다.
rule-numbers = 숫자의 출처
rule-numbers-text = 실제 게임에 인쇄된 숫자 중에는 공개되지 않은 것이 많습니다. 그래서 구성물 세트는 표마다 출처를 밝히며, 표 제목에 붙은 표시는 그 표의 모든 숫자에 해당합니다. 실물과 다르다면 실물이 맞습니다.

## Tables

figures-slots = 액션칸
figures-levels = 공장 레벨
figures-influence = 상품으로 놓을 수 있는 가장 높은 타일
figures-regions = 타일을 놓을 때마다 받는 보너스
figures-tracks = 트랙의 칸별 값
figures-contracts = 계약서
figures-factories = 공장
figures-scoring = 지역마다 받는 점수
figures-achievements = 업적
figures-counts = 인원에 따라 달라지는 것
figures-origins = 이 세트의 출처
figures-head-level = 레벨
figures-head-goods = 상품
figures-head-knowledge = 지식
figures-head-coal = 석탄
figures-head-tiles = 상품 1/2/3개의 타일
figures-head-contract = 번호
figures-head-needs = 낼 상품
figures-head-gain = 보상
figures-head-scoring = 점수 계산
figures-head-achievement = 이름
figures-head-unit = 세는 법
figures-head-printed = 기본
figures-scoring-1 = 2라운드 후
figures-scoring-2 = 4라운드 후
figures-scoring-3 = 8라운드 후
figures-count-players = 인원
figures-count-workers = 색별 일꾼
figures-count-rows = 일꾼열 × 일꾼 수
figures-count-removed = 배수마다 빼는 보상 타일
figures-count-city = 도시 하나의 타일
figures-count-spaces = 지역 하나의 기차와 배
part-start = 시작 자원
part-prices = 가격
part-slots = 액션칸
part-levels = 공장 레벨
part-influence = 영향력 타일
part-tracks = 트랙
part-transport = 기차와 배
part-scoring = 순위 점수
part-rewards = 보상 타일
part-achievements = 업적
part-foreign = 해외 기업 숫자
part-regions = 지역
part-city-tiles = 도시 타일
part-contracts = 계약서
part-factories = 공장 능력

## The aid

aid-title = 니폰 한 장 요약
aid-goal = 공장을 짓고 상품을 만들어 국내외에 파세요. 점수가 가장 높으면 이깁니다.
aid-turn = 내 차례
aid-turn-text =
    _둘 중 하나:_ 일꾼 한 명을 가져와 그 칸의 액션 하나를 하거나(일꾼은 6명까지), 합병합니다.
    _프리액션:_ 그 전후에 [blueprints] 설계도 { $advance }장마다 아무 트랙 한 칸.
aid-invest = { $factory }엔에 공장 하나(상품마다 하나씩만). 모자란 지식 1마다 설계도 1장.
aid-produce = 공장 1~3곳 가동. 석탄을 내고 상품 1개와 기계 수만큼 더. 보관은 { $storage }개까지.
aid-market = _한 지역_에 타일 1~3개. 칸의 상품을 1~3개 내고, 놓을 때마다 보너스. 더 높은 타일로만 밀어냅니다. 도시에는 인원수만큼만 놓고, 꽉 차면 가장 낮은 타일을 밀어냅니다.
aid-machinery = 1~3대, 한 대에 { $machine }엔. 기계마다 생산량 +1, 공장마다 +2까지.
aid-knowledge = { $steps }엔에 1 / 2 / 3칸. 좋은 공장을 짓는 조건.
aid-mine = { $steps }엔에 1 / 2 / 3칸. 합병 때 받는 석탄 증가.
aid-trains = 서로 다른 지역에 1~3대, 한 대에 { $train }엔.{ aid-income }
aid-ships = 서로 다른 지역에 1~3척, 한 척에 { $ship }엔.{ aid-income } 지역마다 기차와 배를 합쳐 2 / 3 / 4인에 { $spaces }칸.
aid-income =
    { $incomeSteps ->
        [0] {""}
       *[other] {" "}{ $incomeAt }번째에 자본 +1.
    }
aid-export = 계약서 1~3장 달성. 계약서의 숫자마다 서로 다른 상품으로 냅니다.
aid-consolidating = 합병
aid-consolidating-text =
    _1. 예산._ 엔과 석탄을 버리고, 자본 트랙과 석탄 트랙만큼 새로 받습니다.
    _2. 보상._ 일꾼 3 / 4 / 5 / 6명이면 [x2] [x3] [x4] [x5]까지. 보너스를 받고 타일은 빈 업적에 놓습니다.
    _3. 임금._ 일꾼 _색_마다 { $wage }엔, 못 내면 색마다 −{ $unpaid }점. 일꾼은 주머니로.
aid-rounds = 라운드
aid-rounds-text =
    빈 액션칸은 맨 위 일꾼열로 채웁니다. { $round-end ->
        [empty-slot] 채울 일꾼열이 없으면
       *[last-row] 마지막 일꾼열까지 옮기면
    } 액션칸과 일꾼열을 모두 보충하고 라운드가 끝납니다. 6, 7, 8라운드는 한 차례씩만 합니다.
aid-scoring = 지역 점수 계산
aid-scoring-text =
    _영향력:_ 내 타일의 합, 타일이 있으면 기차마다 +{ $trainInfluence }. 해외 기업도 빈칸 숫자의 합으로 순위에 듭니다. 동점이면 해당 순위 점수를 합쳐 나눕니다(버림).
    _배:_ 1위나 2위인 지역에서 한 척에 { $shipPoints }점.
aid-end = 게임 종료
aid-end-text =
    세 번째 점수 계산 뒤에 모두 한 번 더 합병합니다{ $final-reward ->
        [no] (보상 타일 없이)
       *[yes] {""}
    }. 그런 다음 업적마다 단위 수 × 보상 타일(없으면 기본 배수)만큼 점수를 받습니다.

## The checklist

setup-title = { $players }인 게임 준비
setup-group-table = 테이블 준비
setup-group-player = 개인 준비
setup-group-remember = 모두에게 알려 줄 것
setup-cities = _도시 타일_ { $cityTiles }개를 섞어 도시 8곳에 하나씩, 방향도 무작위로 놓습니다. 남는 타일이 있으면 치웁니다.
setup-factories = _공장_ { $factories }개를 상품별로 모두 펼쳐 놓습니다.
setup-rewards =
    _보상 타일_을 ×2부터 ×5까지 배수별로 나눕니다. { $removed ->
        [0] 빼는 타일은 없습니다.
       *[other] 무작위로 _배수마다 { $removed }개_를 뺍니다.
    } { $extra ->
        [0] 추가 타일은 없습니다.
       *[other] 추가 ×2 타일 { $extra }개는 옆에 둡니다.
    }
setup-bag = 여섯 색의 일꾼을 _색마다 { $workers }명_씩 주머니에 넣습니다.
setup-workers = 액션칸 { $slots }곳에 일꾼을 _{ $slotSize }명_씩 뽑아 놓고, _일꾼열 { $rows }줄_을 _{ $rowSize }명_씩 채웁니다.
setup-supply = 엔, 석탄, 설계도, 상품, 기계를 손 닿는 곳에 두고, 라운드 마커를 1라운드에 놓습니다.
setup-stock = 시작 자원으로 [yen] _{ $yen }엔_, [coal] _석탄 { $coal }개_, [blueprints] _설계도 { $blueprints }장_을 받습니다.
setup-pieces = 개인판, 계약서 { $contracts }장, 영향력 타일 { $tiles }개, 기차 { $trains }대, 배 { $ships }척을 받습니다.
setup-tracks = _자본_, _석탄_, _지식_ 트랙의 첫 칸에 마커를 놓습니다.
setup-order = 먼저 할 사람을 정합니다. 시작 점수는 차례 순서대로 _{ $points }점_입니다.
setup-limits = { $players }인 게임에서는 도시마다 _영향력 타일 { $cityLimit }개_, 지역마다 _기차와 배를 합쳐 { $spaces }개_까지 놓습니다.

## Abilities

figures-foreign = 해외 기업 값이 다른 도시
figures-notes = 세트 메모
rule-F1 = 공장이 주는 것
rule-F1-text =
    공장은 엔, 석탄, 설계도, 점수, 트랙 전진 외에 상품과 기계도 줄 수 있습니다. 상품과 기계는 그 공장에 놓입니다.
    자리가 없어 놓지 못한 것은 사라집니다. 놓지 못한 기계는 예비 기계가 되지 않습니다.
rule-F2 = 조건에 따라 발동하는 능력
rule-F2-text =
    어떤 공장은 주인이 정해진 일을 할 때마다 무언가를 줍니다. 그 자리에서 바로 받으므로 같은 액션의 남은 부분에 쓸 수 있습니다.
    액션에 붙은 능력은 그 액션의 첫 부분을 마친 직후, 한 차례에 한 번 발동합니다. 공장은 자신을 짓는 산업 투자에는 발동하지 않습니다.
    합병에 붙은 능력은 임금을 낸 뒤에 발동합니다. 능력으로 받은 것은 다른 능력을 발동시키지 않습니다.
rule-F3 = 무료 기차와 배
rule-F3-text =
    액션이나 합병을 마친 뒤 무료 기차, 무료 배 순서로 놓습니다. 빈자리가 있는 아무 지역에나 놓을 수 있고, 자본 전진 조건에도 포함됩니다.
    반드시 놓아야 합니다. 남은 말이 없거나 지도에 자리가 없을 때에만 사라집니다.
