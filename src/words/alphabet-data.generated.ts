// Made by scripts/alphabets.ts from cldr-misc-full@48.2.0 (see THIRD-PARTY.md). Do not edit.

/** A line is "languages:keys accented aliases". Keys may hold ranges; an alias is a letter, then its key. */
export const ALPHABETS: string = `bem:a-ce-gi-pshtuwy
pcm:a-chd-gi-kpl-or-wyz áéíóúẹọ
ann:a-chd-gi-pr-wyz àâèêìîòôùûǹọộ
kaa-Latn:a-chd-giıj-z áóúńǵ
cad:a-chdeikm-ps-uwy àáèéìíòóùú
pms:a-chdeufgijl-tvz àèéëìòù
mgo:a-chdeəfgi-kmnŋoɔpr-uwyz àèìòù
nv:a-chdlzegwi-kłm-ostxy áéíóąęįǫ
cho:a-cheflikm-ps-vʋwy
quc:a-chei-tzu-y ä
kek:a-chei-tzuw-y
cic:a-chfik-ngopstwy
co:a-chjd-gil-vz àèìïòùü
tr:a-cçd-gğhıi-oöprsştuüvyz
ku:a-cçdeêf-iîj-sştuûv-z
sq:a-cçdeëf-vx-z
az:a-cçdeəfgğhxıi-kql-oöprsştuüvyz
eo:a-cĉd-gĝhĥijĵk-prsŝtuŭvz
lt:a-cčd-iyj-prsšt-vzž ąėęįūų
sl:a-cčd-prsšt-vzž
cs:a-cčd-rřsšt-zž áéíóúýďěňťů
dsb:a-cčćdeěf-kłl-nńo-rŕsšśt-zžź ó
hsb:a-cčćdeěf-kłl-rřsšt-zžź óń
bs hr sr-Latn:a-cčćdđe-prsšt-vzž
lzz:a-dze-vxy çğşǩ
sms:a-dđe-gǥh-nŋopr-vzʒ âäåõčšžǧǩǯ
frr:a-dđe-pr-uw äåöüāē
jgo:a-dɛf-nŋɔps-uʉvwyzꞌ áâíîúûńǎǐǔǹḿẅ
ki:a-eg-km-ortuwy ĩũ
kln:a-eg-pr-uwy
jv:a-eg-pr-uwy âåèéêìòù
kxv:a-eg-pr-vy ñāēīōūḍḷṅṇṛṭ
saq:a-eg-pr-wy
teo:a-eg-pr-y
ksf:a-eǝɛf-nŋoɔpr-wyz áéíóú
bss:a-eəɛg-nŋoɔps-uwyz áâéêíîóôúûāēěīńōūǎǐǒǔḿ
ln:a-eɛf-ik-oɔpr-wyz áâéêíîóôúěǎǐǒ
ken:a-eɛf-iɨjkpmnyŋoɔr-uʉw àáèéòóùúěǎǒǔ
agq:a-eɛf-iɨk-nŋoɔps-uʉvwyzʔ àâèêìîòôùûāēěīōūǎǐǒǔ
nnh:a-eɛf-nŋoɔps-uʉvwyz àáâèéêìíòóôùúûÿěńǎǒǔḿẅ
bm:a-eɛf-nɲŋoɔpr-uwyz
kab:a-eɛfgɣh-np-uw-z čǧḍḥṛṣṭẓ
rif:a-eɛfgɣh-np-uw-z ḍḥṣṭẓ
shi-Latn tzm:a-eɛfgɣh-nq-uw-z ḍḥṛṣṭ
nus:a-eɛfgɣh-nŋoɔp-z äëïö
lu:a-eɛfh-ngyoɔpqs-wz àáèéìíòóùú
yav:a-eɛfhik-nyŋgoɔps-w àáâèéìíîòóôùúûāīōūǎǒǔ
mas:a-eɛg-iɨj-nyŋoɔpr-uʉw àáâèéêìíîòóôùúûāēīōū
lg:a-gi-nyŋopr-wz
naq:a-ikm-uw-zǀ-ǃ âîôû
gd:a-il-pr-u àèìòù
ga:a-il-pr-u áéíóú
ast:a-il-vx-z áéíñóúüḥḷ
fy:a-iyj-pr-wz àáâäèéêëíïóôöúûüý
lag:a-iɨj-uʉv-z áéíóú
ig:a-iịj-nṅoọpr-uụvwyz
cy:a-jl-pr-uwy àáâäèéêëìíîïòóôöùúûüýÿŵŷẁẃẅỳ
vec:a-jl-pr-vxz àèéìòóù
sc:a-jl-pr-vz àèìòù
scn:a-jl-vz àâèêìîòôùûḍ
szl:a-lłm-pr-uwyz ãôõćńōŏśźż
fil:a-nño-z
gl:a-nño-z áéíïóúü
es:a-nño-z áéíóúü
zh-Latn:a-nŋo-uw-z àáèéêìíòóùúüāĉēěīńňōŝūǎǐǒǔǖǘǚǜǹḿẑếề
dyo:a-nŋo-y áéíñóú
pi:a-nŋo-z ñāīśūḍḷṁṃṅṇṣṭ
dje khq ses twq:a-nɲŋo-uw-z ãõšžẽ
so:a-oq-uw-y
hu:a-oöpr-uüvyz áéíóúőű őöűü
kok-Latn:a-oøp-z ãçêñôõĩẽ
ny:a-pr-uwyz ŵ
jbo:a-pr-vx-z
ltg:a-pr-vyz āčēģīķļņōšūž
luo:a-pr-wy
asa dav guz jmc mgh rof rwk sn sw vun:a-pr-wyz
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
fur:a-z àâçèêìîòôùû
ca:a-z àçèéíïòóúü
it rm:a-z àèéìòù
af:a-z áâèéêëîïôöû
wae:a-z áãäéíóõöúüčšũ
nl:a-z áäéëíïóöúü
ie:a-z áéíóú
an:a-z áéíóúü
nds:a-z äåöü
lb:a-z äéë
gsw:a-z äöü
gv:a-z ç
eu:a-z çñ
bew:a-z èéĕ
pap:a-z èñòùü
su:a-z é
prg:a-z āēģīķņōŗšūžțḑ
ebu mer:a-z ĩũ
sv:a-zåäö àé
fi:a-zåäö šž
da kl:a-zæøå
nb nn no:a-zæøå àéòóô
ve:abd-ik-pr-z ḓḽṅṋṱ
mg:abd-pr-tvyz àèìòôỳ
tpi:abd-pr-uwy
smj:abd-pr-v áäåń
sma:abd-pr-vy äåö
pis:abd-pr-wy
sg:abd-pr-wyz âäêëîïôöùûü
st:abd-uwy
ceb:abdeg-ik-pr-uwy
yrl:abdegikmnpr-uw-y ãĩũẽ
tn:abdeêf-oôpr-uwy
nso:abdeêf-oôprsštuw-y
ak:abdeɛf-ik-oɔpr-uwy
gaa:abdeɛf-nŋoɔpr-wyz
yo:abdeẹf-oọprsṣtuwy àáèéìíòóùúńǹḿ
kea:abdje-ik-pr-txuvyz ñ
ewo:abdzeəɛf-ikpl-nŋoɔr-wy àáâèéêìíîòóôùúûěńǎǐǒǔǹ
fo:abdðe-pr-vyæø áíóúý
ee:abdɖeɛfƒgɣhxik-nŋoɔpr-vʋwyz àáãèéìíòóõùúĩũẽ
aa ssy:abtseckxidqrfgol-nuwhy
tk:abçdeäf-jžk-nňoöprsştuüwyýz
mt:abċd-fġghħi-xżz àèìòù
lkt:abčegǧhȟik-nŋopsštuwyzž áéíóú
nmg:abɓc-eǝɛf-nŋoɔpr-wy áâäéêíîïóôöúûāēěīńōŕūǎǐǒǔ
bas:abɓc-eɛf-nŋoɔpr-wyz àáâèéêìíîòóôùúûāēěīńōūǎǐǒǔǹ
ha:abɓcdɗe-kƙl-or-uwyƴz
ff:abɓcdɗe-nŋopr-uwyƴ ñ
mua:abɓcdɗeǝf-nŋopr-wyz ãëõĩṽ
vai-Latn:abɓcdɗeɛf-nŋoɔp-z áãéíóõúĩũẽ
dua:abɓcdɗeɛfgi-nyŋoɔpr-uw áéíóúū
kkj:abɓcdɗyeɛfgwh-kpl-nŋoɔr-v àáâèéêìíîòóôùúû
kpe:abɓdeəɛfgwɣh-kpl-nyɲŋoɔt-vz ĝ
vmw:acefh-pr-z
mus:acefhik-pr-wy ē
arn:achd-gik-pr-uwy ñüḻṉṯ
gn:achegi-mbndtoprsuvy ãñõĩũẽỹ
qu:achik-npqs-uwy ñ
oka:acəɣhiɪklɬƛmnp-uw-yʔʕ áíúč
wbp:adgi-nprtuwy
to:ae-ik-ps-v áéíóúāēīōū
kgp:ae-km-pr-vy áãéóĩũẽỹ
mi:aehikmngoprtuw āēīōū
moh:aehiknor-twy àáèéìíòó
tok:aei-ps-uw
haw:aeiouhk-npw āēīōū
mic:aeiɨj-qs-uwy áéóú
iu-Latn:agi-lłmnp-v
ht:anbchd-gi-moupr-tvwyz èò
wo:aàb-eéëfgi-nñŋoóp-uw-y
se:aábcčdđe-nŋoprsštŧuvzž
is:aábdðeéf-iíj-oópr-uúvxyýþæö
smn:aâbcčdđe-nŋoprsšt-vyzžäá
vo:aäb-oöpr-uüvx-z
sk:aäbcčd-oôp-sšt-zž áéíóúýďĺľňŕť
lv:aābcčdeēfgģhiījkķlļmnņoprsštuūvzž
sgs:aābcčdeēėf-iīj-oōprsštuūvzž
vi:aăâb-dđeêg-ik-oôơp-uưvxy àáãèéìíòóõùúýĩũạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ
ro:aăâb-iîj-sștțu-z  şșţț
pl:aąbcćdeęf-lłmnńoóprsśtuwyzźż
blo:aǝbcɖeɛf-iɩj-nŋoɔpr-uʊwy àáâèéêìíîòóôùúûńǹḿ
bal-Latn:áa-chdée-gi-nóopr-uwyz
el:α-ρσ-ω ΐάέήίΰϊϋόύώ
uk:а-гґдеєж-иіїй-щьюя
tg:а-гғд-иӣйкқл-уӯфхҳчҷшъэ-я ё
uz-Cyrl:а-гғд-кқл-уўфхҳчшъэ-я ё
bs-Cyrl sr:а-дђе-ијклљмнњо-тћу-чџш
mk:а-дѓе-зѕијклљмнњо-тќу-чџш
cu:а-еєжѕзꙁийіїк-нѻо-уꙋфхѡѿꙍѽц-ьѣюѫꙗѧѯѱѳѵѷ
be:а-зій-уўф-шы-я ё
ky tyv:а-нңоөп-уүф-я ё
mn:а-оөп-уүф-я ё
bua:а-оөп-уүфхһц-я ё
bg:а-ъьюя
mdf myv ru:а-я ё
sah:абгҕдьи-нҥоөп-уүхһчыэ
ce:аьб-гӏд-кхл-фц-ыэ-я ё
cv:аӑб-еӗж-сҫтуӳф-я ё
os:аӕб-гъджзеи-щы-я ё
ab:аәб-гьӷд-зӡикқҟл-пԥр-тҭу-хҳцҵчҷҽҿџшыҩ
az-Cyrl:аәб-гғд-йјкҝл-оөп-уүфхһчҹшы
kaa:аәб-гғд-кқл-нңоөп-уўүфхҳц-я ё
kk:аәб-гғд-кқл-нңоөп-уұүфхһц-ыіь-я ё
ba:аәб-гғдҙе-кҡл-нңоөп-сҫтуүфхһц-я ё
tt:аәб-жҗз-нңоөп-уүфхһц-я ё
hy:ա-ֆ
he:א-יכלמנ-עפצ-ת
ar:ءاآب-غف-ي أؤإئ
fa:آاءبپت-جچح-زژس-غفقکگل-نوهةیي أؤئ
ur:ابپتٹثجچح-دڈذرڑزژس-غفقکگل-نوہھءیے
ka:ა-ჰ`;

/** Languages in other scripts, nearly all of syllables or ideographs. */
export const KEYLESS_LANGUAGES: string = 'am apc as bal bgc bgn bho blt bn bo bqi brx byn ccp chr ckb cop csw doi dv dz gez gu hi hnj ii iu ja km kn ko kok ks lo lrc mai ml mni mr mww my mzn ne nqo or osa pa ps raj rhg sa sat sd sdh shi shn si skr suz syr ta te th ti tig trw ug vai wal xnr yi yue zgh zh';
