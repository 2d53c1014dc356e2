// Made by scripts/alphabets.ts from cldr-misc-full@48.2.0 (see THIRD-PARTY.md). Do not edit.

/** A line is "languages:keys accented". Keys may hold ranges. */
export const ALPHABETS: string = `bem:a-ce-ps-uwy
cho:a-cefhik-ps-vʋwy
kek:a-ceh-uw-z
cic:a-cf-ik-pstwy
lzz:a-cçd-gğh-kǩl-sşt-vx-z
tr:a-cçd-gğhıi-oöprsştuüvyz
fur:a-cçd-z àâèêìîòôùû
ku:a-cçdeêf-iîj-sştuûv-z
sq:a-cçdeëf-vx-z
az:a-cçdeəfgğhxıi-kql-oöprsştuüvyz
szl:a-cćd-lłmnńoôōprsśtuwyzźż ãõŏ
eo:a-cĉd-gĝhĥijĵk-prsŝtuŭvz
lt:a-cčd-iyj-prsšt-vzž ąėęįūų
sl:a-cčd-prsšt-vzž
cs:a-cčd-rřsšt-zž áéíóúýďěňťů
kab:a-cčdḍeɛfgǧɣhḥi-np-rṛsṣtṭuw-zẓ
dsb:a-cčćdeěf-kłl-nńo-rŕsšśt-zžź ó
hsb:a-cčćdeěf-kłl-rřsšt-zžź óń
bs hr sr-Latn:a-cčćdđe-prsšt-vzž
frr:a-dđe-pr-uw äåöüāē
jgo:a-dɛf-nŋɔps-uʉvwẅyzꞌ áâíîúûńǎǐǔǹḿ
rif:a-dḍeɛfgɣhḥi-np-sṣtṭuw-zẓ
shi-Latn tzm:a-dḍeɛfgɣhḥi-nqrṛsṣtṭuw-z
ki:a-eg-km-ortuwy ĩũ
nv:a-eg-lłm-ostw-z áéíóąęįǫ
kln:a-eg-pr-uwy
kxv:a-eg-pr-vy ñāēīōūḍḷṅṇṛṭ
saq:a-eg-pr-wy
teo:a-eg-pr-y
cad:a-ehikm-ps-uwy àáèéìíòóùú
su:a-eéf-z
ksf:a-eǝɛf-nŋoɔpr-wyz áéíóú
mgo:a-eəf-kmnŋoɔpr-uwyz àèìòù
bss:a-eəɛg-nŋoɔps-uwyz áâéêíîóôúûāēěīńōūǎǐǒǔḿ
yav:a-eɛf-ik-nŋoɔps-wy àáâèéìíîòóôùúûāīōūǎǒǔ
ln:a-eɛf-ik-oɔpr-wyz áâéêíîóôúěǎǐǒ
ken:a-eɛf-iɨjkmnŋoɔpr-uʉwy àáèéòóùúěǎǒǔ
agq:a-eɛf-iɨk-nŋoɔps-uʉvwyzʔ àâèêìîòôùûāēěīōūǎǐǒǔ
nnh:a-eɛf-nŋoɔps-uʉvwẅyÿz àáâèéêìíòóôùúûěńǎǒǔḿ
bm:a-eɛf-nɲŋoɔpr-uwyz
lu:a-eɛf-oɔpqs-wyz àáèéìíòóùú
nus:a-eɛfgɣh-nŋoɔp-z äëïö
mas:a-eɛg-iɨj-nŋoɔpr-uʉwy àáâèéêìíîòóôùúûāēīōū
lg:a-gi-nŋopr-wyz
aa ssy:a-ik-oq-uw-y
naq:a-ikm-uw-zǀ-ǃ âîôû
ast:a-il-nño-vx-z áéíóúüḥḷ
gd:a-il-pr-u àèìòù
ga:a-il-pr-u áéíóú
fy:a-iyj-pr-wz àáâäèéêëíïóôöúûüý
ebu:a-iĩj-uũv-z
lag:a-iɨj-uʉv-z áéíóú
ig:a-iịj-nṅoọpr-uụvwyz
cy:a-jl-pr-uwy àáâäèéêëìíîïòóôöùúûüýÿŵŷẁẃẅỳ
vec:a-jl-pr-vxz àèéìòóù
sc:a-jl-pr-vz àèìòù
scn:a-jl-vz àâèêìîòôùûḍ
pms:a-jl-vz àèéëìòù
co:a-jl-vz àèìïòùü
fil:a-nño-z
gl:a-nño-z áéíïóúü
es:a-nño-z áéíóúü
eu:a-nño-z ç
dyo:a-nñŋo-y áéíóú
zh-Latn:a-nŋo-uw-z àáèéêìíòóùúüāĉēěīńňōŝūǎǐǒǔǖǘǚǜǹḿẑếề
pi:a-nŋo-z ñāīśūḍḷṁṃṅṇṣṭ
dje twq:a-nɲŋo-uw-z ãõšžẽ
so:a-oq-uw-y
hu:a-oöpr-uüvyz áéíóúőű
kok-Latn:a-oøp-z ãçêñôõĩẽ
ann:a-oọpr-wyz àâèêìîòôùûǹộ
ny:a-pr-uwyz ŵ
jbo:a-pr-vx-z
ltg:a-pr-vyz āčēģīķļņōšūž
luo:a-pr-wy
asa dav guz jmc mgh rof rwk sn sw vun:a-pr-wyz
pcm:a-pr-wyz áéíóúẹọ
ht:a-pr-wyz èò
mfe:a-pr-z
br:a-pr-z êñù
sbp:a-ps-wy
ksb:a-ps-wyz
nd nr:a-qs-z
ksh:a-sßt-z äåëöüėů
de:a-sßt-z äöü
et:a-sšzžt-wõäöüxy
uz:a-vx-z
bez:a-wyz
kam:a-wyz ĩũ
cch cgg en hi-Latn ia id io kaj kcg kde kw la lmo luy ms nyn om rn rw sid ss trv ts xh xog za zu:a-z
pt seh:a-z àáâãçéêíòóôõú
lld:a-z àáâèéêëíîóôöúüć
oc:a-z àáçèéíïòóúü
mhn:a-z àáèéëìíòóùú
lij:a-z àâäçèéêëìîïñòóôöùûü
wa:a-z àâåçèéêëîïôùûüÿ
fr:a-z àâçèéêëîïôùûüÿ
ca:a-z àçèéíïòóúü
it:a-z àèéìòù
af:a-z áâèéêëîïôöû
wae:a-z áãäéíóõöúüčšũ
nl:a-z áäéëíïóöúü
ie:a-z áéíóú
an:a-z áéíóúü
nds:a-z äåöü
lb:a-z äéë
gsw:a-z äöü
gv:a-z ç
bew:a-z èéĕ
pap:a-z èñòùü
mer:a-z ĩũ
sv:a-zåäö àé
fi:a-zåäö šž
da kl:a-zæøå
nb nn no:a-zæøå àéòóô
ve:abd-ik-pr-z ḓḽṅṋṱ
mg:abd-pr-tvyz àèìòôỳ
tpi:abd-pr-uwy
kea:abd-pr-vx-z ñ
pis:abd-pr-wy
sg:abd-pr-wyz âäêëîïôöùûü
st:abd-uwy
ceb:abdeg-ik-pr-uwy
yrl:abdegikmnpr-uw-y ãĩũẽ
tn:abdeêf-oôpr-uwy
nso:abdeêf-oôprsštuw-y
ewo:abdeəɛf-ik-nŋoɔpr-wyz àáâèéêìíîòóôùúûěńǎǐǒǔǹ
ak:abdeɛf-ik-oɔpr-uwy
gaa:abdeɛf-nŋoɔpr-wyz
yo:abdeẹf-oọprsṣtuwy àáèéìíòóùúńǹḿ
fo:abdðe-pr-vyæø áíóúý
ee:abdɖeɛfƒgɣhxik-nŋoɔpr-vʋwyz àáãèéìíòóõùúĩũẽ
tk:abçdeäf-jžk-nňoöprsştuüwyýz
mt:abċd-fġghħi-xżz àèìòù
lkt:abčegǧhȟik-nŋopsštuwyzž áéíóú
nmg:abɓc-eǝɛf-nŋoɔpr-wy áâäéêíîïóôöúûāēěīńōŕūǎǐǒǔ
bas:abɓc-eɛf-nŋoɔpr-wyz àáâèéêìíîòóôùúûāēěīńōūǎǐǒǔǹ
ha:abɓcdɗe-kƙl-or-uwyƴz
ff:abɓcdɗe-nŋopr-uwyƴ ñ
mua:abɓcdɗeǝf-nŋopr-wyz ãëõĩṽ
vai-Latn:abɓcdɗeɛf-nŋoɔp-z áãéíóõúĩũẽ
kkj:abɓcdɗeɛf-nŋoɔpr-wy àáâèéêìíîòóôùúû
dua:abɓcdɗeɛfgi-nŋoɔpr-uwy áéíóúū
kpe:abɓdeəɛfgɣh-nɲŋoɔpt-wyz ĝ
arn:ac-iklḻmnñṉopr-tṯuüwy
vmw:acefh-pr-z
mus:acefhik-pr-wy ē
qu:achik-nñpqs-uwy
oka:acəɣhiɪklɬƛmnp-uw-yʔʕ áíúč
wbp:adgi-nprtuwy
to:ae-ik-ps-v áéíóúāēīōū
kgp:ae-km-pr-vy áãéóĩũẽỹ
mi:aeg-ikm-prtuw āēīōū
moh:aehiknor-twy àáèéìíòó
tok:aei-ps-uw
haw:aeiouhk-npw āēīōū
iu-Latn:agi-lłmnp-v
rm:aàb-eéèf-iìj-oòp-uùv-z
wo:aàb-eéëfgi-nñŋoóp-uw-y
bal-Latn:aáb-eéf-oópr-uwyz
kaa-Latn:aáb-gǵhiıj-nńoóp-uúv-z
se:aábcčdđe-nŋoprsštŧuvzž
is:aábdðeéf-iíj-oópr-uúvxyýþæö
mic:aáeéiɨj-oópqs-uúwy
smj:aáåäbd-nńopr-v
smn:aâbcčdđe-nŋoprsšt-vyzžäá
jv:aâåb-eéèêg-iìj-oòpr-uùwy
sms:aâåäbcčdđe-gǧǥh-kǩl-nŋoõprsšt-vzžʒǯ
khq ses:aãb-eẽf-nɲŋoõp-sštuw-zž
gn:aãb-eẽg-iĩj-nñoõpr-uũvyỹ
vo:aäb-oöpr-uüvx-z
quc:aäbceh-z
sk:aäbcčd-oôp-sšt-zž áéíóúýďĺľňŕť
sma:aåäbd-oöpr-vy
prg:aāb-dḑeēfgģhiījkķl-nņoōp-rŗsštțuūv-zž
lv:aābcčdeēfgģhiījkķlļmnņoprsštuūvzž
sgs:aābcčdeėēf-iīj-oōprsštuūvzž
vi:aăâb-dđeêg-ik-oôơp-uưvxy àáãèéìíòóõùúýĩũạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ
ro:aăâb-iîj-sștțu-z
pl:aąbcćdeęf-lłmnńoóprsśtuwyzźż
blo:aǝbcɖeɛf-iɩj-nŋoɔpr-uʊwy àáâèéêìíîòóôùúûńǹḿ
el:α-ρσ-ω ΐάέήίΰϊϋόύώ
uk:а-гґдеєж-иіїй-щьюя
tg:а-гғд-иӣйкқл-уӯфхҳчҷшъэ-я ё
uz-Cyrl:а-гғд-кқл-уўфхҳчшъэ-я ё
bs-Cyrl sr:а-дђе-ијклљмнњо-тћу-чџш
mk:а-дѓе-зѕијклљмнњо-тќу-чџш
cu:а-еєжзꙁѕиіїй-уꙋфхѡѿꙍѽѻц-ьѣюꙗѧѫѯѱѳѵѷ
be:а-зій-уўф-шы-я ё
ky tyv:а-нңоөп-уүф-я ё
mn:а-оөп-уүф-я ё
bua:а-оөп-уүфхһц-я ё
bg:а-ъьюя
mdf myv ru:а-я ё
ce:а-яӏ ё
sah:абгҕди-нҥоөп-уүхһчы-э
cv:аӑб-еӗж-сҫтуӳф-я ё
os:аӕб-я ё
az-Cyrl:аәб-гғд-йјкҝл-оөп-уүфхһчҹшы
kaa:аәб-гғд-кқл-нңоөп-уўүфхҳц-я ё
kk:аәб-гғд-кқл-нңоөп-уұүфхһц-ыіь-я ё
ba:аәб-гғдҙе-кҡл-нңоөп-сҫтуүфхһц-я ё
ab:аәб-гӷд-зӡикқҟл-пԥр-тҭу-хҳцҵчҷҽҿџшыьҩ
tt:аәб-жҗз-нңоөп-уүфхһц-я ё
hy:ա-ֆ
he:א-יכלמנ-עפצ-ת
ar:ءاآب-غف-ي أؤإئ
fa:آاءبپت-جچح-زژس-غفقکگل-نوهةیي أؤئ
ur:ابپتٹثجچح-دڈذرڑزژس-غفقکگل-نوہھءیے
ka:ა-ჰ`;
